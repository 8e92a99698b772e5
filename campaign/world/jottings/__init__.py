"""The notes that a GM jots down during play. Players never see them."""
