#include "Commands.h"
#include "Output.h"

#include <QCoreApplication>

using namespace recondesk::cli;

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    try {
        std::vector<std::string> words;
        for (const QString& word : QCoreApplication::arguments().mid(1)) {
            words.push_back(word.toStdString());
        }
        const auto parsed = parseArguments(std::move(words));
        const auto* arguments = std::get_if<Arguments>(&parsed);
        return static_cast<int>(arguments != nullptr ? execute(*arguments) : std::get<ExitStatus>(parsed));
    } catch (const std::exception& fault) {
        tell(std::string("Recondesk ran out of memory or another resource: ") + fault.what());
        return static_cast<int>(ExitStatus::BadInput);
    }
}
