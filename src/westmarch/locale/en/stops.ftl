stops-ui-more = More stops
stops-ui-more-count = { $count ->
    [0] None chosen
   *[other] { $count } chosen
}
stops-ui-more-help = The table also stops at these moments, whenever you have something to use.
stops-ui-answers = Standing answers
stops-ui-answers-help = The table gives these for you. Switch one off to be asked again.
stops-ui-always = Always
stops-ui-never = Never
stops-ui-always-or-never = Always or never…
stops-ui-from-now-on = Use this response now and every time, or never. The settings can change it.
