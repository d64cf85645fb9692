"""The interpreter, its library and the game, as the site ships them."""
