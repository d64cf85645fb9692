"""The portraits that people choose from. No computer has one of these."""

#: Each is described in the catalogue under `face.<key>`. They are stored and sent, so they stay.
FACES = ("shawl", "beret", "fringe", "glasses", "blonde", "beard", "curls", "cap")
