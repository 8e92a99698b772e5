"""The projection: all that a player may know. Players get data in no other way."""
