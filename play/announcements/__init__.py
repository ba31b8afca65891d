"""What the GMs tell everyone, a faction or those who are coming: in the site, by mail and on Discord."""
