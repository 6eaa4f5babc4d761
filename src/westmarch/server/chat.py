"""What the players of an online table say to each other."""

from datetime import UTC, datetime

from westmarch.server.limits import REMARKS_KEPT
from westmarch.server.messages import Remark, Say
from westmarch.server.store import Store


def remarks_at(store: Store, table_id: str) -> tuple[Remark, ...]:
    with store.transaction() as db:
        rows = db.execute("SELECT number, seat, text, at FROM remarks WHERE table_id = ? ORDER BY number", (table_id,))
        return tuple([Remark(number, seat, text, datetime.fromisoformat(at)) for number, seat, text, at in rows])


def add_remark(store: Store, table_id: str, seat: int, said: Say) -> tuple[Remark, ...]:
    """The remark, or none if it has been heard before. The oldest make way."""
    now = datetime.now(UTC)
    with store.transaction() as db:
        query = (
            "INSERT OR IGNORE INTO remarks (table_id, seat, nonce, text, at) VALUES (?, ?, ?, ?, ?) RETURNING number"
        )
        added = db.execute(query, (table_id, seat, said.nonce, said.text, now.isoformat())).fetchall()
        latest = "SELECT number FROM remarks WHERE table_id = ?1 ORDER BY number DESC LIMIT ?2"
        db.execute(f"DELETE FROM remarks WHERE table_id = ?1 AND number NOT IN ({latest})", (table_id, REMARKS_KEPT))
    return tuple([Remark(number, seat, said.text, now) for (number,) in added])
