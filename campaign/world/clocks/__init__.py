"""Progress clocks: a scheme or a countdown, as segments to fill."""
