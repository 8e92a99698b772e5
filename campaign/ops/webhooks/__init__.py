"""Sends announcements to Discord and to other services, from an outbox."""
