from collections import Counter

from django.conf import settings


def test_no_folder_of_source_has_more_than_15_modules():
    packages = [file.parent for file in settings.BASE_DIR.glob("*/__init__.py") if file.parent.name != "tests"]
    folders = Counter(file.parent for package in packages for file in package.rglob("*.py"))
    assert folders and [folder for folder, count in folders.items() if count > 15 and folder.name != "migrations"] == []
