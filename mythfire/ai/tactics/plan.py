"""Where every piece of a side will stand when it has moved."""

from typing import NamedTuple

from mythfire.ai.tactics.scene import Piece, Post, Scene
from mythfire.rules.bits import Mask


class Plan(NamedTuple):
    scene: Scene
    posts: dict[Piece, Post]
    ground: Mask
    air: Mask

    @classmethod
    def standing_still(cls, scene: Scene) -> "Plan":
        forces, side = scene.position.forces, scene.position.side
        return cls(scene, scene.starts, forces.held(side, False), forces.held(side, True))

    def held(self, flying: bool) -> Mask:
        return self.air if flying else self.ground

    def holder(self, post: Post) -> Piece | None:
        """Who has that place, or that seat on a mount."""
        if post.mount:
            return next((piece for piece, other in self.posts.items() if other.mount is post.mount), None)
        if self.held(post.flying) & self.scene.bit[post.hex]:
            return next(piece for piece, other in self.posts.items() if other == post)
        return None

    def room_for(self, piece: Piece, flying: bool) -> Mask:
        """The hexes of a layer that no friend has."""
        now = self.posts[piece]
        return ~self.held(flying) | (self.scene.bit[now.hex] if now.flying == flying and not now.mount else 0)

    def with_piece(self, piece: Piece, post: Post) -> "Plan":
        """For a post that nobody else holds. A rider goes wherever its mount does."""
        posts, held, bit = self.posts.copy(), [self.ground, self.air], self.scene.bit
        old = posts[piece]
        if not old.mount:
            held[old.flying] &= ~bit[old.hex]
        if post.mount:
            post = posts[post.mount]._replace(mount=post.mount)
        else:
            held[post.flying] |= bit[post.hex]
        posts[piece] = post
        if piece.creature.carries and (rider := self.holder(seat := post._replace(mount=piece))):
            posts[rider] = seat
        return Plan(self.scene, posts, *held)

    def is_deadlocked(self, piece: Piece) -> bool:
        """Whether it is in a circle of pieces that each wait for the next to leave its hex (M5)."""
        if self.posts[piece] not in self.scene.starts.values():
            return False
        leaving = {start: other for other, start in self.scene.starts.items() if self.posts[other] != start}
        waiting = leaving.get(self.posts[piece])
        while waiting and waiting is not piece:
            waiting = leaving.pop(self.posts[waiting], None)
        return waiting is piece
