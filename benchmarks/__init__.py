"""Measurements. Run each from the project root: python -m benchmarks.NAME"""
