"""The battle screen. Each phase has its logic (`moving`) apart from its drawing (`moving_view`)."""
