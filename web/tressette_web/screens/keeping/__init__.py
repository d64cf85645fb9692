"""Backups and the shelf."""
