from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from sheets.models.base import Identified


class Player(Identified, AbstractBaseUser):
    """Whoever uses the site. A guest has no username."""

    username = models.CharField(max_length=40, unique=True, null=True)  # noqa: DJ001 - nulls never collide
    recovery_hash = models.CharField(max_length=64, unique=True)

    USERNAME_FIELD = "username"
    objects = BaseUserManager()


class ApiToken(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    hash = models.CharField(max_length=64, unique=True)
