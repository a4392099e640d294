from io import BytesIO

from PIL import Image


def picture(size=(64, 48), colour="teal", kind="JPEG", **saving):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **saving)
    return file.getvalue()


def upload(data, field="photo"):
    return {field: ("photo.jpg", data, "image/jpeg")}
