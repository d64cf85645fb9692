"""Values: games at their tables, modes, settings, and the events of a deal."""
