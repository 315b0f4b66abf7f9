from io import BytesIO

from PIL import ExifTags, Image
from playwright.sync_api import expect

from sheets.characters.pictures import MAX_BYTES
from tests.support.browser import button
from tests.support.play import picture


def test_a_photo_over_the_limit_is_shrunk_on_the_phone_and_stays_upright(phone, guest, tmp_path):
    sideways = Image.Exif()
    sideways[ExifTags.Base.Orientation] = 6
    photo = tmp_path / "me.jpg"
    photo.write_bytes(picture((4000, 3000), exif=sideways).ljust(2 * MAX_BYTES, b"\0"))
    guest.hero()
    guest.opens(phone).get_by_role("link", name="More").click()
    phone.get_by_label("Portrait").set_input_files(photo)
    expect(phone.locator("[name=portrait]:valid")).to_be_visible()
    button(phone, "Upload").click()
    expect(phone.locator("#heading img")).to_be_visible()
    assert Image.open(BytesIO(phone.request.get(f"{guest.path}/portrait/").body())).size == (480, 640)
