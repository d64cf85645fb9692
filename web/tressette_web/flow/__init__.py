"""The one owner of the state: taking turns, pacing, thinking and saving."""
