from sheets.characters.change_set import ChangeSet
from sheets.characters.commands.base import CharacterCommand
from sheets.characters.loading import LoadedCharacter


class SetPortrait(CharacterCommand):
    """Has no public name: only a checked upload may say which file."""

    command = "set_portrait"
    file: str

    def apply(self, loaded: LoadedCharacter, change_set: ChangeSet) -> str:
        loaded.character.portrait = self.file
        return "Changed the portrait"


class RemovePortrait(CharacterCommand, name="remove_portrait"):
    """Takes the portrait off the sheet."""

    def apply(self, loaded: LoadedCharacter, change_set: ChangeSet) -> str:
        loaded.character.portrait = ""
        return "Removed the portrait"
