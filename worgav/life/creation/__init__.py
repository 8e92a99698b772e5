"""The eleven steps of creating a Champion (a `Walk`), and NPCs made in one tap."""
