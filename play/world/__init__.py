"""The GMs' pages about the setting, each for everyone, a faction or the GMs."""
