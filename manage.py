#!/usr/bin/env python
"""The same commands as the installed `tablekeep`."""

from campaign.ops.launcher.cli import main

if __name__ == "__main__":
    main()
