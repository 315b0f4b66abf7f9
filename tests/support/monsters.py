"""Answers that make monsters whose numbers are known."""

GOBLIN = ["horde", "small", "leather", "close"]
"""3 HP, 1 armour and 1d6 damage; 3d6 appear."""
OGRE = ["solitary", "large", "mail", "close", "strength", "slices-metal"]
"""12+4 HP, 2 armour, and 1d6+2+1+2 damage that is 1-piercing, messy and forceful."""
