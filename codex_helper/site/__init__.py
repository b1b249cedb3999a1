"""The page as static files, with the application in a worker of the browser."""
