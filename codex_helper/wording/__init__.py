"""Every sentence, in English and in Dutch, made from views."""
