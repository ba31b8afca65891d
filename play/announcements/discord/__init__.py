"""Announcements on Discord, through a campaign's webhook."""
