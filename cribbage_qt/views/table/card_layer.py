"""All the cards in the scene. They come from the deck, and go back to it to be used again."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsScene

from cribbage_qt.views.art.sprites import Sprites
from cribbage_qt.views.table.card_item import CardItem
from cribbage_qt.views.table.poses import Pose, Poses
from cribbage_qt.views.table.snapshot import Key


class CardLayer:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.items: dict[Key, CardItem] = {}
        self._spare: list[CardItem] = []
        self._held: Key | None = None
        self._sprites: Sprites | None = None

    def arrange(self, poses: Poses, deck: Pose, sprites: Sprites, ms: int) -> None:
        restyled, self._sprites = sprites != self._sprites, sprites
        gone = [self.items.pop(key) for key in list(self.items) if key not in poses]
        gone.sort(key=lambda item: item.pose.x)
        # A card that is turned over has a new key, and takes over an item of the same owner's.
        for key in sorted(poses.keys() - self.items.keys(), key=lambda key: poses[key].x):
            owner = poses[key].owner
            same = [item for item in gone if owner is not None and item.pose.owner == owner]
            if same:
                self.items[key] = same[0]
                gone.remove(same[0])
        for item in gone:
            item.leaving = True
            item.glide(deck._replace(z=deck.z - 1), ms)
            self._spare.append(item)
        if self._held not in poses:
            self._held = None
        for key, pose in poses.items():
            fresh = key not in self.items
            if fresh:
                self.items[key] = self._fresh(deck if ms else pose, sprites)
            item = self.items[key]
            if restyled and not fresh:
                item.put(pose, sprites)
            elif pose != item.pose:
                where = item.item.pos()
                item.glide(pose, ms)
                if key == self._held:
                    item.hold_at(where)

    def settle(self) -> None:
        for item in (*self.items.values(), *self._spare):
            item.settle()

    def key_at(self, point: QPointF) -> Key | None:
        under = [key for key, item in self.items.items() if item.covers(point)]
        return max(under, key=lambda key: self.items[key].item.zValue(), default=None)

    def hold(self, key: Key, centre: QPointF) -> None:
        if key in self.items:
            self._held = key
            self.items[key].hold_at(centre)

    def release(self, ms: int) -> None:
        """Let the held card glide to its pose: home, unless the drop has given it another."""
        held, self._held = self._held, None
        if held in self.items:
            self.items[held].glide(self.items[held].pose, ms)

    def _fresh(self, pose: Pose, sprites: Sprites) -> CardItem:
        item = next((spare for spare in self._spare if not spare.item.isVisible()), None)
        if item:
            self._spare.remove(item)
        else:
            item = CardItem(self._scene, pose, sprites)
        item.leaving = False
        item.put(pose, sprites)
        return item
