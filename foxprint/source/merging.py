"""Lays one file's nodes over another's, for `extends` and for defaults."""

from collections.abc import Collection, Mapping

from foxprint.model.document import Node


def merge(base: Node, own: Node, list_keys: Mapping[str, str], whole: Collection[str] = ()) -> Node:
    """Mappings merge by key, but those under a key in `whole`; lists only if `list_keys` names their key."""
    if not (isinstance(base.value, dict) and isinstance(own.value, dict)):
        return own
    values = dict(base.value)
    for key, node in own.value.items():
        if key not in values or key in whole:
            values[key] = node
        elif key in list_keys:
            values[key] = _merge_list(values[key], node, list_keys[key])
        else:
            values[key] = merge(values[key], node, list_keys, whole)
    return Node(values, own.location, False, {**(base.keys or {}), **(own.keys or {})})


def _merge_list(base: Node, own: Node, by: str) -> Node:
    if not (isinstance(base.value, list) and isinstance(own.value, list)):
        return own
    items = list(base.value)
    unmerged = {_identity(item, by): index for index, item in enumerate(items)}
    for item in own.value:
        # An entry that comes twice is kept twice, for lint to find.
        index = unmerged.pop(_identity(item, by), None)
        if index is None:
            items.append(item)
        else:
            items[index] = merge(items[index], item, {})
    return Node(items, own.location)


def _identity(item: Node, by: str) -> str:
    return str(item.value[by].value).lstrip("0") if isinstance(item.value, dict) else ""


def without(node: Node, *path: str) -> Node:
    """The mapping without the value at this path."""
    if not isinstance(node.value, dict) or path[0] not in node.value:
        return node
    values = dict(node.value)
    if len(path) == 1:
        del values[path[0]]
    else:
        values[path[0]] = without(values[path[0]], *path[1:])
    return node._replace(value=values)
