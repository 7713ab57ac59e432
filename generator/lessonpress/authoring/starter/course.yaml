# yaml-language-server: $schema=.schema/course.json
# Settings for the whole course. Only the title is required.
format: 1
title: $title
paper: A4  # or Letter

# To use one of these, delete the "# " at the start of each of its lines.
# language: en-AU
# school:
#   name: Harbour High School
#   colour: "#7a1f3d"
# levels: [Beginning, Developing, Secure, Extending]
