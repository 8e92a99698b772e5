"""Who somebody is on this server: sign-up, sign-in and passwords."""
