"""What every subject shares: refusals, field types, events, links and downloads."""
