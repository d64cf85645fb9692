"""The protocol of a live table. It knows no page, and is given its clock, cipher and relay."""
