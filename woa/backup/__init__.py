"""Backups: one archive of a site's database, uploads and secret key."""
