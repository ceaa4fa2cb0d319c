"""Serves Open edX's SCORM player in the XBlock SDK's workbench, on a free loopback port.

It keeps its files in the current folder, and prints its address when it is ready.
`/grades?student=NAME` lists what the player has sent to the gradebook.
"""

import os
import threading
from collections import defaultdict

import django
from django.conf import settings
from workbench import settings as defaults

settings.configure(
    **{name: getattr(defaults, name) for name in dir(defaults) if name.isupper()}
    | {
        "DATABASES": {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "workbench.db"}},
        "LOGGING": {"version": 1, "loggers": {"django.server": {"level": "ERROR"}}},
        "MEDIA_ROOT": os.path.abspath("media"),
        "MEDIA_URL": "/media/",
        # The workbench's handler addresses end in a query, so a file's name cannot follow one.
        "XBLOCK_SETTINGS": {"ScormXBlock": {"PROXY_ASSETS_LMS": False}},
    }
)
django.setup()

# These need the settings.
from django.core.management import call_command
from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse, JsonResponse
from django.urls import path
from openedxscorm import ScormXBlock
from workbench import scenarios, urls
from workbench.runtime import WorkbenchRuntime

grades = defaultdict(list)
# The workbench's store loses one of two changes that are made at once.
one_at_a_time = threading.Lock()
workbench = get_wsgi_application()


def publish(runtime, _block, kind, event):
    if kind == "grade":
        grades[runtime.user_id].append(event["value"])


def application(environ, start_response):
    with one_at_a_time:
        return workbench(environ, start_response)


WorkbenchRuntime.publish = publish
# The real one needs a location in a course, which the workbench does not give.
ScormXBlock.extract_old_folder_base_path = "scorm/old"
urls.urlpatterns += [
    path("grades", lambda request: JsonResponse(grades[request.GET["student"]], safe=False)),
    # A missing icon is a console error, which fails a test.
    path("favicon.ico", lambda _request: HttpResponse(status=204)),
]

call_command("migrate", run_syncdb=True, verbosity=0)
scenarios.add_xml_scenario("course", "Course", "<scorm/>")

server = ThreadedWSGIServer(("127.0.0.1", 0), WSGIRequestHandler)
server.set_app(application)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
