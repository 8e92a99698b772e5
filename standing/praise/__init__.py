"""Praise and Blowback: how somebody's Friends and Rivals react to the way they are treated."""
