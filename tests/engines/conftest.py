"""Firefox and WebKit, under Selenium. Only `make browsers` runs these."""

import os
import shutil

import pytest
from selenium import webdriver


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def driver(request):
    os.environ["SE_OFFLINE"] = os.environ["SE_AVOID_STATS"] = "true"
    if request.param == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        options.add_argument("-headless")
        service = webdriver.FirefoxService(shutil.which("geckodriver"))
        started = webdriver.Firefox(options, service)
    else:
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        started = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
    with started:
        started.set_window_size(1280, 1000)
        yield started
