def should_go_home(view):
    is_warned = any(sign in view.percepts for sign in ("breeze", "stench", "bump"))
    return view.gold > 0 or is_warned or view.facing != EAST
