# yaml-language-server: $schema=../../schemas/preset.schema.json
format: 1
# Each card as it looks once it is cut, in any size.
name: PNG pictures
source: foxprint's own choice.

images:
  dpi: 300
