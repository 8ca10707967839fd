"""Putting a proposal to the others, and their answers."""

from cajun_cards.table import protocol as ask
from cajun_cards.table.context import Context
from cajun_cards.table.errors import StaleError, TableError
from cajun_cards.table.snapshot import Change, Proposal, Snapshot, Vote


def propose(context: Context, proposal: Proposal) -> Change:
    """Put a proposal to a vote, or grant it at once if there is nobody to ask."""
    snapshot, pending = context.snapshot, context.snapshot.pending
    entries = proposal.grant(snapshot, frozenset())
    vote = Vote(pending.votes_asked + 1, context.member.id, proposal)
    if not vote.waiting_for(snapshot):
        return Change(entries)
    if pending.vote is not None:
        raise TableError("Another question is waiting for an answer.")
    return Change(pending=pending._replace(vote=vote, votes_asked=vote.id))


def answer(context: Context, request: ask.Answer) -> Change:
    member, pending = context.member, context.snapshot.pending
    vote, dropped = pending.vote, pending._replace(vote=None, took_back={})
    if vote is None or vote.id != request.vote:
        raise StaleError
    if member.id == vote.asker and not request.agree:
        return Change(pending=dropped)
    if member.id not in vote.proposal.voters(context.snapshot):
        raise TableError("That question is not for you.")
    if not request.agree:
        return Change([vote.proposal.refused_by(member.name)], dropped)
    return Change(pending=pending._replace(vote=vote._replace(agreed=vote.agreed | {member.id})))


def carried(snapshot: Snapshot) -> Vote | None:
    vote = snapshot.pending.vote
    return None if vote is None or vote.waiting_for(snapshot) else vote
