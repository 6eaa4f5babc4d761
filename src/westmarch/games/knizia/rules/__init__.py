"""The rules, a file a topic. Events and powers bring their own behaviour through `hooks`."""
