"""Everything that earns or loses Standing in play: the chart, favors, gifts and quests."""
