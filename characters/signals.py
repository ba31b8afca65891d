from django.dispatch import Signal

# Each is sent under the character's lock, inside the change's transaction. A receiver may raise `Refused`.
submitted = Signal()  # With `revision` and `by`.
submit_form_sent = Signal()  # After `submitted`, with `revision` and the `fields` that were posted.
priced_again = Signal()  # With `revision`, and the `former` one whose place it takes.
first_approved = Signal()  # With `character` and `by`.
claimed = Signal()  # By link or by casting: `character`, the `user` who now owns it, and whom it was `written_for`.
respelled = Signal()  # With `character`, and what its player's name `was`.
claims_approved = Signal()  # Last in the first approval of an import: `character`, `by` and the revision's `rules_id`.
drafted = Signal()  # With `character`, whose row is not written yet, and its draft's new `sheet`.
step_reversed = Signal()  # With `character`, the `position` of the step that has been taken back, `by` and `reason`.
rebuilding = Signal()  # With `character`: set whatever its row copies from your records. The sender saves.

# Before `step_reversed`, and for the page that previews it, so it has no lock and must write nothing. With `character`
# and `position`. A receiver may raise `Refused`, or return a sentence that tells the GM what else will be undone.
reversal_proposed = Signal()
# For a waiting first submission, with no lock. With `character`. A receiver returns sentences, for GMs only, that need
# a ruling.
rulings_sought = Signal()

demo_staged = Signal()  # With an example `campaign` that has its cast, its `gm` and its `players`.
