// Gives each file of a folder to the fuzz target, whole and then cut short at many places.
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <sstream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char* argv[]) try {
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(argc > 1 ? argv[1] : "")) {
        const std::string bytes = (std::ostringstream() << std::ifstream(file.path(), std::ios::binary).rdbuf()).str();
        for (std::size_t step = 0; step < 64; ++step) {
            LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                   bytes.size() - bytes.size() * step / 64);
        }
        ++files;
    }
    return files > 0 ? 0 : 1;
} catch (const std::exception&) {
    return 2;
}
