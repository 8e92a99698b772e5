def settle_the_fen(table):
    """Pike shares Mara's Culture at home, and the Night Barges are her Rivals."""
    table.fen = table.add("locations", "The Fen")
    table.folk = table.add("cultures", "Fen Folk", areas=[table.fen])
    table.edit("characters", table.mara, culture=table.folk)
    home = {"culture": table.folk, "location": table.fen}
    table.edit("individuals", table.pike, **home, rivals=[table.barges])
    return table
