# yaml-language-server: $schema=../../../schemas/layout.schema.json
# A box's narrow side. Its lengths are the same on a side of any size.
format: 1

elements:
  ground: {fill: "{{ look.color }}", ink_saver: hide}
  icon:
    when: look.icon != "none"
    box: {left: 3, top: 18%, bottom: 18%, width: 9}
    art: "{{ look.icon }}"
  name:
    box: {left: "{{ 3 if look.icon == 'none' else 13.5 }}", right: 3, top: 14%, bottom: 14%}
    text: "{{ title }}"
    size: "{{ 12 if subtitle else 20 }}"
    min_size: 6
    weight: extrabold
    leading: 1
    align: center
