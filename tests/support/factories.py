import factory

from sheets.accounts import identity
from sheets.models import Player


class PlayerFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Player

    password = "!"
    recovery_hash = factory.LazyFunction(lambda: identity.digest(identity.new_secret()))
