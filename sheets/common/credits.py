"""What a sheet that leaves the site must say, beside the credit in its game's data."""

TEXT_LICENCE_URL = "https://creativecommons.org/licenses/by-sa/4.0/"
EMBLEMS_CREDIT = "Emblems by Lorc, Delapouite and Carl Olsen, from game-icons.net (CC BY 3.0)."
EMBLEMS_LICENCE_URL = "https://creativecommons.org/licenses/by/3.0/"
