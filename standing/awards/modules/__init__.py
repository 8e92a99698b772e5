"""Modules: scripted events, each with exact values on one or more records."""
