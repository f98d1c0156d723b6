"""What Discord's client sends for a command, a click or a modal. LookupError: it would not let the user do that."""

from collections.abc import Callable

from . import payloads
from .model import (
    ADMINISTRATOR,
    BUTTON,
    CHECKBOX,
    CHECKBOX_GROUP,
    EPHEMERAL,
    FILE_UPLOAD,
    LABEL,
    RADIO_GROUP,
    ROW,
    SELECT,
    TEXT_DISPLAY,
    TEXT_INPUT,
    USUAL,
    Json,
    Who,
)
from .rules import value_bounds, walk

USER_OPTION, ATTACHMENT_OPTION = 6, 11
Store = Callable[[str, bytes], Json]


def subcommands(node: Json) -> list[Json]:
    return [o for o in node.get("options") or [] if o["type"] in (1, 2)]


def _require_offered(command: Json, who: Who) -> None:
    installed = int(who.user_install) in (command.get("integration_types") or [0])
    if not installed or payloads.context(who) not in (command.get("contexts") or [0, 1, 2]):
        raise LookupError(f"/{command['name']} is not offered in this context")
    permissions = command.get("default_member_permissions")
    if who.guild and permissions is not None and not who.permissions & ADMINISTRATOR:
        needed = int(permissions) or ADMINISTRATOR  # 0 means administrators only
        if who.permissions & needed != needed:
            raise LookupError(f"/{command['name']} is hidden from this member")


def _resolve(kind: int, value: object, who: Who, resolved: Json, store: Store) -> object:
    if kind == USER_OPTION:
        resolved.setdefault("users", {})[str(value)] = payloads.user(value)
        if who.guild:
            resolved.setdefault("members", {})[str(value)] = payloads.member(value, USUAL)
        return str(value)
    if kind == ATTACHMENT_OPTION:
        attachment = store(*value)
        resolved.setdefault("attachments", {})[attachment["id"]] = attachment
        return attachment["id"]
    if kind in (7, 8, 9):
        raise NotImplementedError("channel, role and mentionable options")
    return value


def command_data(path: list[Json], who: Who, given: Json, focused: str | None, store: Store) -> Json:
    """`path` runs from a top-level command down to the subcommand used."""
    command = path[0]
    _require_offered(command, who)
    data = level = {"id": command["id"], "name": command["name"], "type": 1, "options": [], "resolved": {}}
    if "guild_id" in command:
        data["guild_id"] = command["guild_id"]
    for node in path[1:]:
        level["options"].append(level := {"name": node["name"], "type": node["type"], "options": []})
    declared = {o["name"]: o for o in path[-1].get("options") or []}
    missing = [n for n, o in declared.items() if o.get("required") and n not in given and not focused]
    if missing or given.keys() - declared.keys():
        raise LookupError(f"/{' '.join(n['name'] for n in path)} takes {list(declared)}, got {list(given)}")
    for key, value in given.items():
        kind = declared[key]["type"]
        option = {"name": key, "type": kind, "value": _resolve(kind, value, who, data["resolved"], store)}
        level["options"].append(option | {"focused": True} if key == focused else option)
    return data


def _menu_data(command: Json, who: Who, target: str, resolved: Json) -> Json:
    _require_offered(command, who)
    return {key: command[key] for key in ("id", "name", "type")} | {"target_id": target, "resolved": resolved}


def post_menu_data(command: Json, who: Who, post: Json) -> Json:
    return _menu_data(command, who, post["id"], {"messages": {post["id"]: post}})


def member_menu_data(command: Json, who: Who, member: int) -> Json:
    resolved: Json = {}
    return _menu_data(command, who, str(_resolve(USER_OPTION, member, who, resolved, None)), resolved)


def _chosen(component: Json, values: list[str], *, optional: bool = False) -> list[str]:
    name, offered = component["custom_id"], [o["value"] for o in component["options"]]
    if not set(values) <= set(offered):
        raise LookupError(f"{values} not offered by {name!r}; have {offered}")
    least, most = value_bounds(component)
    if len(set(values)) < len(values) or not (least <= len(values) <= most or (optional and not values)):
        raise LookupError(f"{name!r} takes {least} to {most} different values, got {values}")
    return values


def click_data(message: Json, target: str, who: Who, values: list[str]) -> Json:
    usable = [c for c in walk(message["components"]) if c.get("custom_id") and not c.get("disabled")]
    found = next((c for c in usable if target in (c["custom_id"], c.get("label"))), None)
    if found is None:
        raise LookupError(f"no enabled component {target!r}; have {[c.get('label') or c['custom_id'] for c in usable]}")
    if message["flags"] & EPHEMERAL and message["interaction_metadata"]["user"]["id"] != str(who.user):
        raise LookupError("this user cannot see that ephemeral message")
    data = {"custom_id": found["custom_id"], "component_type": found["type"]}
    if found["type"] == SELECT:
        data["values"] = _chosen(found, values)
    elif found["type"] != BUTTON:
        raise NotImplementedError("entity selects")
    return data


def _typed(box: Json, text: str) -> str:
    name, least, most = box["custom_id"], box.get("min_length") or 0, box.get("max_length") or 4000
    if not text and box.get("required") is not False:
        raise LookupError(f"{name!r} is required")
    if text and not least <= len(text) <= most:
        raise LookupError(f"{name!r} takes {least} to {most} characters, got {len(text)}")
    if "\n" in text and box["style"] == 1:
        raise LookupError(f"{name!r} takes a single line")
    return text


def _answer(c: Json, given: object) -> Json:
    if c["type"] == FILE_UPLOAD:
        if given is None and c.get("required") is not False:
            raise LookupError(f"{c['custom_id']!r} is required")
        return {"values": [given["id"]] if given else []}
    if c["type"] == TEXT_INPUT:
        return {"value": _typed(c, (c.get("value") or "") if given is None else given)}
    if c["type"] == CHECKBOX:
        return {"value": bool(c.get("default") if given is None else given)}
    if c["type"] not in (SELECT, RADIO_GROUP, CHECKBOX_GROUP):
        raise NotImplementedError(f"modal component type {c['type']}")
    if given is None:
        given = [o["value"] for o in c["options"] if o.get("default")]
    values = _chosen(c, [given] if isinstance(given, str) else list(given), optional=c.get("required") is False)
    return {"value": next(iter(values), None)} if c["type"] == RADIO_GROUP else {"values": values}


def _fill(c: Json, values: Json) -> Json:
    if c["type"] == ROW:
        return {"type": ROW, "components": [_fill(child, values) for child in c["components"]]}
    if c["type"] == LABEL:
        return {"type": LABEL, "component": _fill(c["component"], values)}
    if c["type"] == TEXT_DISPLAY:
        return {"type": TEXT_DISPLAY}
    return {"type": c["type"], "custom_id": c["custom_id"]} | _answer(c, values.get(c["custom_id"]))


def modal_data(modal: Json, values: Json, store: Store | None = None) -> Json:
    """A file upload takes (filename, bytes)."""
    inputs = [c["custom_id"] for c in walk(modal["components"]) if "custom_id" in c]
    if values.keys() - inputs:
        raise LookupError(f"the modal has {inputs}, got {list(values)}")
    uploads = [c["custom_id"] for c in walk(modal["components"]) if c["type"] == FILE_UPLOAD]
    files = {key: store(*values[key]) for key in uploads if key in values}
    data = {"custom_id": modal["custom_id"], "components": [_fill(c, values | files) for c in modal["components"]]}
    if files:
        data["resolved"] = {"attachments": {file["id"]: file for file in files.values()}}
    return data
