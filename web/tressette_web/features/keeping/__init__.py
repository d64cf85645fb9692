"""Backups, files and Progress."""
