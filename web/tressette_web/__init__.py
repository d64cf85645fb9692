"""The page: `flow` owns the state, `screens` draw it, and `dom` puts it in the browser."""
