"""Legal random characters. Every draw is from an ordered collection, so a seed gives the same ones in any process."""
