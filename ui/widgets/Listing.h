#pragma once

#include "widgets/ListBody.h"
#include "widgets/Notices.h"

namespace recondesk::ui {

/// For a Job that loads a list: `view` shows what was loaded, or else the error stands in the list's place.
template <typename View, typename Listing>
auto showOrExplain(View* view, void (View::*show)(const Listing&), ListBody* body) {
    return [=](const Result<Listing>& listing) {
        if (listing) {
            (view->*show)(*listing);
        } else {
            body->showEmpty(errorView(listing.error()));
        }
    };
}

} // namespace recondesk::ui
